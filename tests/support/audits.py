"""Scripts that list what is wrong with the page as it stands."""

from build_scripts.paths import PROJECT

AXE = (PROJECT / "node_modules/axe-core/axe.min.js").read_text("utf-8")

VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.map(
    ({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 160)}`)"""
SMALL_CONTROLS = """() => [...document.querySelectorAll(
        "button, input, select, textarea, summary, a.chip, .tabs a")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.9;
    }).map((control) => `too small: ${control.outerHTML.slice(0, 120)}`)"""
OVERFLOW = "() => document.body.scrollWidth - document.documentElement.clientWidth"

"""Scripts that list what is wrong with the page as it stands."""

from pathlib import Path

from build_scripts.paths import PROJECT


def _script(name):
    return Path(__file__).with_name(name).read_text("utf-8")


AXE = (PROJECT / "node_modules/axe-core/axe.min.js").read_text("utf-8")

_AUDIT = """async (context, options) => (await axe.run(
        context, { resultTypes: ["violations"], preload: false, selectors: false, ...options })
    ).violations.map(
        ({ id, nodes }) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 160)}`)"""
_COLOUR_RULES = '["color-contrast", "link-in-text-block"]'
_SAME_ON_EVERY_PAGE = '".md-header, .tabs, .md-sidebar--primary, .footer, dialog"'

VIOLATIONS = f"() => ({_AUDIT})(document, {{}})"
# The rest split that up, so that each page and each screen gets only what can differ there.
_NO_COLOURS = (
    f"{{ rules: Object.fromEntries({_COLOUR_RULES}.map((id) => [id, {{ enabled: false }}])) }}"
)
STRUCTURE_VIOLATIONS = f"() => ({_AUDIT})(document, {_NO_COLOURS})"
CONTENT_VIOLATIONS = f"() => ({_AUDIT})({{ exclude: {_SAME_ON_EVERY_PAGE} }}, {_NO_COLOURS})"
SCROLLING_VIOLATIONS = f"""() => {{
    const include = [...document.querySelectorAll(".page :is(div, section, pre, code)")].filter(
        (box) => (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)
            && /auto|scroll/.test(getComputedStyle(box).overflow));
    const options = {{ runOnly: ["scrollable-region-focusable"] }};
    return include.length ? ({_AUDIT})({{ include }}, options) : [];
}}"""
COLOUR_VIOLATIONS = f"""() => {{
    const newLooks = {_script("new-looks.js")};
    const include = newLooks();
    return include.length ? ({_AUDIT})({{ include }}, {{ runOnly: {_COLOUR_RULES} }}) : [];
}}"""
CRAMPED = _script("cramped.js")
SMALL_CONTROLS = """() => [...document.querySelectorAll(
        "button, input, select, textarea, summary, a.chip, .tabs a")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.9;
    }).map((control) => `too small: ${control.outerHTML.slice(0, 120)}`)"""
OVERFLOW = "() => document.body.scrollWidth - document.documentElement.clientWidth"

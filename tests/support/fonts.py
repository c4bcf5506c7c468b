"""Gives a page a known font, so that a layout test doesn't depend on the machine's."""

from base64 import b64encode

from build_scripts.paths import PROJECT

_FOLDER = PROJECT / "node_modules/dejavu-fonts-ttf/ttf"
_FACES = {"100 500": "DejaVuSans.ttf", "501 900": "DejaVuSans-Bold.ttf"}
_ADD_FACE = """document.fonts.add(new FontFace(
    "Wide", Uint8Array.from(atob("{}"), (char) => char.charCodeAt(0)), {{ weight: "{}" }}));"""
_USE_IT = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`body { --md-text-font-family: Wide !important }
        [data-game] { --display-face: Wide !important }`);
    document.adoptedStyleSheets.push(sheet);
}"""


def use_wide_font(page):
    """DejaVu Sans, which is the widest that a reader's system is likely to have."""
    for weight, file in _FACES.items():
        page.add_init_script(
            _ADD_FACE.format(b64encode((_FOLDER / file).read_bytes()).decode(), weight)
        )
    page.add_init_script(_USE_IT)
    return page


def text_sizer(page):
    """Gives a function that sets the browser's own size of text, in per cent, as a reader can.

    Call that last, since a change of screen or a screenshot may undo it.
    """
    session = page.context.new_cdp_session(page)

    def set_to(percent):
        session.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
        size = page.evaluate("getComputedStyle(document.documentElement).fontSize")
        assert float(size.removesuffix("px")) == 16 * percent // 100 * 1.25

    return set_to

import markdown
import pytest

from build_scripts.site.page import Page
from build_scripts.site.prose import all_macros, expand
from build_scripts.site.terms import with_previews
from rules_core.errors import TableError
from rules_core.tables.rulebook import rule


def converted(template, **variables):
    page = Page("d6/test.md", "Test", template, variables=variables, origin=("test.md", 4))
    expand(page, all_macros())
    return page.finish(markdown.markdown(page.markdown, extensions=["attr_list"]))


def test_a_value_stays_text_whatever_markup_it_holds():
    html = converted("# {{ name }}", name="<b>*x*</b> [a](b) {: onclick=y}")
    assert html.count("<") == 2
    assert html.startswith("<h1>&#60;b")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ('{{ table("d6/nothing") }}', "nothing is called 'd6/nothing'"),
        ('{{ calculator("d6-roll", dice="x") }}', "not a D6 die code"),
        ("{{ tabel() }}", "'tabel' is undefined"),
        ("{{ table( }}", "unexpected"),
    ],
)
def test_a_bad_request_names_its_line(call, cause):
    with pytest.raises(TableError, match=f"test.md:6: .*{cause}"):
        converted(f"Some prose.\n{call}")


def test_a_term_is_previewed_once_under_each_heading_but_not_in_its_own_rule_or_in_a_link():
    html = (
        '<h2 id="stunned">Stunned</h2><p>stunned</p>'
        '<h2 id="other">Stunned</h2><p><a href="#">stunned</a> unstunned, Stunned, stunned</p>'
    )
    marked = with_previews(html, [rule("d6/stunned")], "../")
    assert marked.count("data-gist=") == 1
    assert 'unstunned, <a class="term" href="../d6/damage/#stunned"' in marked

site_name: Base Odds
site_description: Tabletop rules with their sources, and your exact odds.
# No site_url, so that one build works at any path. docs/assets/js/router.js makes up for it.

theme:
  name: material
  custom_dir: docs/theme
  font: false
  features:
    - navigation.instant

plugins:
  - base-odds

markdown_extensions:
  - attr_list
  - fenced_code
  - md_in_html
  - tables
  - toc:
      permalink: "#"
      permalink_title: Link to this section

# Many anchors come from macros, which MkDocs can't see. The tests check every link instead.
validation:
  links:
    anchors: ignore

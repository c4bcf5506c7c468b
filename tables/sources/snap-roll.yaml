game: snap-roll
rows:
  - id: snap-roll-post
    name: "Suspending the Rules: The Snap-Roll action"
    credit: A house rule by GM Phil (DarthGM), on his blog Fragments from the Rim, February 2015.
    links: [https://fragmentsfromtherim.blogspot.com/2015/02/suspending-rules-snap-roll-action.html]
  - id: narrative-data
    name: Fans' data sets for Fantasy Flight's Star Wars
    credit: >-
      The OggDude data set and the GitHub repository stoogoff/sw-adversaries, which agree unless we
      say otherwise. Book pages are as they cite them. Not checked against print.
    links: [https://github.com/stoogoff/sw-adversaries]
  - id: edge-of-the-empire
    name: Edge of the Empire, core rulebook
    credit: >-
      Fantasy Flight Games. We have it at second hand, from excerpts and fans' summaries, and
      have not checked it against print.

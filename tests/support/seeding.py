"""Takes the luck out of the page's own dice, so that a test passes or fails for a reason."""

import json

# With no seed given, the rolls still differ from one another, but are the same on every run.
SEEDED_DICE = """{
    const { postMessage } = Worker.prototype;
    let count = 0;
    const seeded = () => `"seed":"${window.diceSeed ?? ++count}"`;
    Worker.prototype.postMessage = function (message, ...more) {
        const request = message.request?.replace(/"seed":"[^"]*"/, seeded);
        return postMessage.call(this, request ? { ...message, request } : message, ...more);
    };
}"""


def seed_the_pages_dice(page, seed):
    """Every tap then rolls as `Random(seed)` does, on a page that has `SEEDED_DICE`."""
    page.add_init_script(f"window.diceSeed = {json.dumps(seed)}")

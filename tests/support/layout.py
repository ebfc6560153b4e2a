"""Looking a screen over at the sizes that strain it most."""

from pathlib import Path

from playwright.async_api import expect

# Width, height and the size of text.
SIZES = {"200% text": (360, 740, "200%"), "360 by 560": (360, 560, "100%")}

_DETECTOR = Path(__file__).with_suffix(".js").read_text("utf-8").rstrip().removesuffix(";")
_RESIZE_TEXT = """async (size) => {
  document.documentElement.style.fontSize = size;
  await new Promise(requestAnimationFrame);
  await new Promise(setTimeout); // the frame has been laid out and measured
}"""


async def faults_on(page):
    return await page.evaluate(_DETECTOR)


class Inspector:
    """Collects the faults of many screens, so that one run reports them all."""

    def __init__(self):
        self.faults = []

    async def look(self, page, *parts, in_sight=None):
        """Wait for these selectors, then check each size. `in_sight` must show without scrolling."""
        for part in parts:
            await expect(page.locator(part).first).to_be_visible()
        # Resizing takes most of the time, so begin with the size that the page has.
        sizes = sorted(SIZES.items(), key=lambda size: size[1][1] != page.viewport_size["height"])
        for name, (width, height, text) in sizes:
            await page.set_viewport_size({"width": width, "height": height})
            await page.evaluate(_RESIZE_TEXT, text)
            self.faults += [f"{parts[0]} at {name}: {fault}" for fault in await faults_on(page)]
            if in_sight:
                await expect(page.locator(in_sight)).to_be_in_viewport(ratio=0.99)

// Run in a page by fitting.py. Lists what is too small, cut or off the screen.
() => {
  const faults = [];
  const pen = document.createElement("canvas").getContext("2d");
  const root = document.querySelector("dialog[open]") ?? document.body;
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width) faults.push("scrolls sideways");

  for (const element of root.querySelectorAll(":not(svg *, option)")) {
    const box = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    if (box.width <= 1 || !element.checkVisibility({ visibilityProperty: true })) continue;
    const note = (fault) =>
      faults.push(
        `${fault}: ${element.cloneNode().outerHTML.slice(0, 70)} ${element.textContent.slice(0, 20)}`,
      );
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());

    if (hasText && Number.parseFloat(style.fontSize) < 12) note("small text");
    if (hasText && element.scrollWidth > element.clientWidth + 1 && element.clientWidth)
      note("cut");
    // A wide table scrolls within a region of its own, which must itself be on the screen.
    const { left, right } = (
      element.closest("[role=region][tabindex]") ?? element
    ).getBoundingClientRect();
    if (hasText && (left < -0.5 || right > width + 0.5)) note("off the screen");
    if (element.matches("a, button, input, select, textarea, summary")) {
      const target = (element.closest("label") ?? element).getBoundingClientRect();
      if (Math.min(target.width, target.height) < 43.5) note("small target");
    }
    if (element.matches("select")) {
      const arrow = 20;
      pen.font = `${style.fontSize} ${style.fontFamily}`;
      const room = element.clientWidth - 2 * Number.parseFloat(style.paddingLeft) - arrow;
      if ([...element.options].some(({ text }) => pen.measureText(text).width > room)) note("cut");
    }
  }
  return faults;
};

// Buttons that save a chart on the page, as it now looks, to SVG or PNG.

function mountSaver(root, { selector, name }) {
  function picture() {
    const layers = [...document.querySelectorAll(selector)];
    const boxes = layers.map((layer) => layer.getBoundingClientRect());
    const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])));
    const [width, height] = [Math.max(...boxes.map((box) => box.right)) - left, Math.max(...boxes.map((box) => box.bottom)) - top];
    const style = getComputedStyle(root);
    const svg = el("svg", { width, height, viewBox: `0 0 ${width} ${height}` }, el("rect", { width, height, fill: style.getPropertyValue("--st-background-color") || "white" }));
    layers.forEach((layer, index) => {
      const copy = svg.appendChild(layer.cloneNode(true));
      copy.removeAttribute("style");
      for (const [key, value] of Object.entries({ x: boxes[index].left - left, y: boxes[index].top - top })) copy.setAttribute(key, value);
    });
    return new XMLSerializer().serializeToString(svg);
  }

  function save(blob, ending) {
    const href = URL.createObjectURL(blob);
    el("a", { href, download: `${name}.${ending}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10000);
  }

  async function savePng() {
    const image = el("img", { src: `data:image/svg+xml,${encodeURIComponent(picture())}` });
    await image.decode();
    const canvas = el("canvas", { width: 2 * image.width, height: 2 * image.height });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    canvas.toBlob((blob) => save(blob, "png"));
  }

  const button = (format, onclick) => el("button.action", { type: "button", "aria-label": `Save the chart as ${format}`, onclick }, format);
  root.replaceChildren(el(".chips.saver", {}, el("span.quiet", {}, "Save as"), button("SVG", () => save(new Blob([picture()], { type: "image/svg+xml" }), "svg")), button("PNG", savePng)));
  return { seek() {} };
}

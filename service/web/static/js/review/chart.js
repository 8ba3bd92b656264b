// Line charts of a round. Each seat has its own dashes and its animal, as well as its colour.

const [WIDTH, HEIGHT] = [300, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [33, 274, 10, 134];
const DASHES = ["none", "7 4", "1.5 4.5", "9 4 1.5 4"];
const BADGE = 8;

function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

const stroke = (seat, d) => svg("path", { class: "line", "data-seat": seat, "stroke-dasharray": DASHES[seat], d });

const badge = (seat, x, y) =>
  svg("g", { class: "animal", "data-seat": seat, transform: `translate(${x} ${y})` },
    svg("circle", { r: BADGE }),
    svg("use", { href: `#seat-${seat}`, x: -6, y: -6, width: 12, height: 12 }));

/** A piece of a seat's line, for a legend. */
export const sample = (seat) => svg("svg", { class: "sample", viewBox: "0 0 30 6", "aria-hidden": true }, stroke(seat, "M1 3H29"));

/** Heights as near to these as badges that do not overlap allow. */
function apart(heights) {
  const order = [...heights.keys()].sort((one, other) => heights[one] - heights[other]);
  const spread = [...heights];
  let floor = -Infinity;
  for (const seat of order) floor = spread[seat] = Math.max(spread[seat], floor + 2 * BADGE);
  let ceiling = BOTTOM + 2 * BADGE;
  for (const seat of order.toReversed()) ceiling = spread[seat] = Math.min(spread[seat], ceiling - 2 * BADGE);
  return spread;
}

/**
 * `lines` has each seat's points, as [seq, value]. `ticks` are the values to label, the last being the top.
 * With `steps` a value holds until the next; without, each point is a dot. `now` is the entry on screen.
 */
export function lineChart({ label, lines, ticks, format = String, steps, first, last, ends, now, onPick }) {
  const span = Math.max(1, last - first);
  const x = (seq) => LEFT + ((seq - first) / span) * (RIGHT - LEFT);
  const y = (value) => BOTTOM - (value / ticks.at(-1)) * (BOTTOM - TOP);
  const onwards = ([seq, value]) => (steps ? `H${x(seq)}V${y(value)}` : `L${x(seq)} ${y(value)}`);
  const path = ([[seq, value], ...rest]) => `M${x(seq)} ${y(value)}${rest.map(onwards).join("")}${steps ? `H${RIGHT}` : ""}`;
  const dots = (points, seat) => points.map(([seq, value]) => svg("circle", { class: "dot", "data-seat": seat, cx: x(seq), cy: y(value), r: 2.5 }));
  const heights = apart(lines.map((points) => y(points.at(-1)?.[1] ?? 0)));

  const chart = svg("svg", { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ticks.map((tick) => [
      svg("path", { class: "grid", d: `M${LEFT} ${y(tick)}H${RIGHT}` }),
      svg("text", { x: LEFT - 4, y: y(tick) + 3.5, "text-anchor": "end" }, format(tick)),
    ]),
    svg("text", { x: LEFT, y: HEIGHT - 2 }, ends[0]),
    svg("text", { x: RIGHT, y: HEIGHT - 2, "text-anchor": "end" }, ends[1]),
    now >= first && now <= last && svg("path", { class: "now", d: `M${x(now)} ${TOP - 4}V${BOTTOM + 2}` }),
    lines.map((points, seat) => points.length > 0 && [stroke(seat, path(points)), !steps && dots(points, seat)]),
    heights.map((height, seat) => badge(seat, RIGHT + BADGE + 6, height)));
  chart.onclick = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const share = (((clientX - left) / width) * WIDTH - LEFT) / (RIGHT - LEFT);
    onPick(first + Math.round(Math.min(1, Math.max(0, share)) * span));
  };
  return chart;
}

// A view's cards by place, under the names that `moved` events use.

export const FACE_DOWN = "?";

export const faceDown = (count) => Array(count).fill(FACE_DOWN);

export const seatOf = (place) => Number(place.split(":")[1]);

/** One pile for every seat, such as "hand:0" and "hand:1". */
export const eachSeat = (name, piles, sizes) =>
  Object.fromEntries(piles.map((cards, seat) => [`${name}:${seat}`, cards ? [...cards] : faceDown(sizes[seat])]));

/** Carry out a `moved` event. Where a pile is hidden, the cards go in face down. */
export function shift(piles, { source, target, count, cards }, hidden) {
  const moving = cards ?? faceDown(count);
  for (const card of moving) piles[source].splice(Math.max(0, piles[source].indexOf(card)), 1);
  piles[target].unshift(...(hidden ? faceDown(count) : moving));
}

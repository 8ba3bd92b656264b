// Fetching the notebook for the moment on screen.
import { get } from "../api.js";

/** A function that fetches it and calls `show`, with null if that failed. Calls made meanwhile become one. */
export function follow(table, query, show) {
  let busy = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (busy) return;
    busy = true;
    let page;
    while (wanted) {
      wanted = false;
      page = await get(`/matches/${table.id}/notebook`, { ...query(), at: table.view.seq, as: table.eyes }).catch(() => null);
    }
    busy = false;
    show(page);
  };
}

// The challenges that await the reader, on the front page.
import { get, post } from "./api.js";
import { challengeOffer } from "./challenge-offer.js";
import { redrawInPlace } from "./keep-place.js";

/** @import { ChallengeMatch } from "./types/api.js" */

/** @type {ChallengeMatch[]} */
let awaiting = [];
let asked = 0;

export async function lookForChallenges() {
  const number = ++asked;
  /** @type {{ matches: ChallengeMatch[] }} */
  const { matches } = await get("/me/challenges");
  // An answer that was overtaken could bring back a challenge that has just been declined.
  if (number === asked) awaiting = matches;
  redrawInPlace();
}

/**
 * @param {string} id
 * @param {string} route
 */
async function answer(id, route) {
  // If it is refused, the challenge has probably been withdrawn.
  await post(`/matches/${id}/${route}`).catch(async (error) => {
    await lookForChallenges();
    throw error;
  });
  if (route === "join") location.assign(`/m/${id}`);
  else await lookForChallenges();
}

export const challengeOffers = () =>
  awaiting.map((match) =>
    challengeOffer(match, match.challenge, (route) => answer(match.id, route)),
  );

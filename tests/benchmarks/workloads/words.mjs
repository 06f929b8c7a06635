const LETTERS = "etaoinshrdlucmfw";
const WORDS = Array.from({ length: 160 }, (_, n) => [0, 1, 2, 3, 4].map((at) => LETTERS[(n * 7 + at * at * n + at) % 16]).join(""));

function marks(secret, guess) {
  let score = 0;
  for (let at = 0; at < guess.length; at++) {
    if (guess[at] === secret[at]) score += 3;
    else if (secret.includes(guess[at])) score += 1;
  }
  return score;
}

const fold = (modulus, total, score) => (total * 31 + score) % modulus;

export function run() {
  let total = 0;
  const mix = (sum, score) => fold(1000003, sum, score);
  for (let round = 0; round < 4; round++) {
    for (const secret of WORDS) total = WORDS.map((guess) => marks(secret, guess)).reduce(mix, total);
  }
  return total;
}

function value(hand) {
  const ranks = hand.map((card) => card.rank).sort((a, b) => b - a);
  if (new Set(hand.map((card) => card.suit)).size === 1) return { kind: 3, ranks };
  const counts = new Map();
  for (const rank of ranks) counts.set(rank, (counts.get(rank) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return { kind: most >= 3 ? 2 : most === 2 ? 1 : 0, ranks };
}

function beats(a, b) {
  if (a.kind !== b.kind) return a.kind > b.kind;
  const at = a.ranks.findIndex((rank, i) => rank !== b.ranks[i]);
  return at >= 0 && a.ranks[at] > b.ranks[at];
}

function combinations(items, size, from = 0, chosen = [], found = []) {
  if (chosen.length === size) found.push(chosen.slice());
  else {
    for (let at = from; at < items.length; at++) {
      chosen.push(items[at]);
      combinations(items, size, at + 1, chosen, found);
      chosen.pop();
    }
  }
  return found;
}

export function run() {
  const deck = [..."cdhs"].flatMap((suit) => Array.from({ length: 13 }, (_, at) => ({ rank: at + 2, suit })));
  let total = 0;
  for (let deal = 0; deal < 800; deal++) {
    for (let at = 0; at < 7; at++) {
      const other = (deal * 31 + at * 17) % 52;
      [deck[at], deck[other]] = [deck[other], deck[at]];
    }
    const best = combinations(deck.slice(0, 7), 5).map(value).reduce((a, b) => (beats(b, a) ? b : a));
    total += best.kind * 100 + best.ranks[0];
  }
  return total;
}

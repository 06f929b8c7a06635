const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const ROWS = times(16, (y) => times(40, (x) => ((x * 7 + y * 3) % 5 === 0 ? "#" : ".")).join(""));
const WORDS = ["north", "lantern", "take", "dragon", "open", "cellar", "key", "sword"];
const COMMAND = /^([a-z]+) ([0-9]+)/;

export function text_grid(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) if (ROWS[turn & 15][turn % ROWS[0].length] === "#") total++;
  return total;
}

export function characters(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const word = WORDS[turn & 7];
    for (let at = 0; at < word.length; at++) total += word.charCodeAt(at) * at + "aeiou".includes(word[at]);
  }
  return total;
}

export function character_kinds(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    for (const letter of "go 12 N") total += (letter >= "0" && letter <= "9") + /[a-z]/i.test(letter) + (letter === " ");
  }
  return total;
}

export function splicing(rounds) {
  let row = ROWS[0], total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const at = turn % 40;
    row = row.slice(0, at) + ".#"[turn % 3 & 1] + row.slice(at + 1);
    total += row[row.length - 1] === "#";
  }
  return total;
}

export function reversing(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += [...WORDS[turn & 7]].reverse().join("") < WORDS[(turn * 3) & 7];
  return total;
}

export function formatting(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const seconds = String(turn % 60).padStart(2, "0");
    total += `${WORDS[turn & 7].padEnd(8)}${String(turn).padStart(6)} ${(turn * 0.37).toFixed(1)} ${seconds}`.length;
  }
  return total;
}

export function percent_formatting(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) total += `${WORDS[turn & 7]} has ${turn}`.length;
  return total;
}

export function splitting(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const [verb, count] = ` ${WORDS[turn & 7]} ${turn & 255} `.trim().toUpperCase().split(/\s+/);
    total += Number(count) + verb.startsWith("N") + [verb, count].join(",").split(",").length;
  }
  return total;
}

export function searching(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const row = ROWS[turn & 15];
    total += row.indexOf("#") + row.split("#").length - 1 + row.endsWith(".") + row.replaceAll("#", "").length;
  }
  return total;
}

export function building(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const letters = [];
    for (let at = 0; at < 8; at++) letters.push(String.fromCharCode(97 + ((turn + at) % 26)));
    total += (letters.join("") + "-".repeat(turn & 3)).length;
  }
  return total;
}

export function patterns(rounds) {
  const lines = WORDS.map((word, at) => `${word} ${at}`);
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    const found = COMMAND.exec(lines[turn & 7]);
    if (found) total += Number(found[2]);
  }
  return total;
}

export function saving(rounds) {
  let total = 0;
  for (let turn = 0; turn < rounds; turn++) {
    total += JSON.parse(JSON.stringify({ level: turn & 7, items: WORDS, place: [1.5, 2.5] })).level;
  }
  return total;
}

// The methods of str about case and kinds of character.
import { strSplit } from "./split.js";

export const strLower = (text) => text.toLowerCase();
export const strUpper = (text) => text.toUpperCase();

/** The lower case of the character at a place in the text. Only sigma depends on its neighbours. */
function lowerAt(character, at, text) {
  if (character !== "Σ") return character.toLowerCase();
  const endsWord =
    /(?!\p{Case_Ignorable})\p{Cased}\p{Case_Ignorable}*$/u.test(text.slice(0, at)) &&
    !/^\p{Case_Ignorable}*(?!\p{Case_Ignorable})\p{Cased}/u.test(text.slice(at + 1));
  return endsWord ? "ς" : "σ";
}

/** Title case is upper case, but for ligatures, digraphs, Georgian, and Greek with an iota below. */
function titleOf(character) {
  const code = character.codePointAt(0);
  if (code >= 0x1c4 && code <= 0x1cc) return String.fromCharCode(code - ((code - 0x1c4) % 3) + 1);
  if (code >= 0x1f1 && code <= 0x1f3) return "\u01f2";
  if (code >= 0x10d0 && code <= 0x10ff) return character;
  if (code >= 0x1f80 && code <= 0x1faf) return String.fromCharCode(code | 8);
  const upper = character.toUpperCase();
  if (code >= 0x1fb2 && code <= 0x1ffc && upper.endsWith("\u0399") && upper.length > 1) {
    const marked = upper.slice(0, -1) + "\u0345";
    return /[\u1fb3\u1fbc\u1fc3\u1fcc\u1ff3\u1ffc]/.test(character) ? marked.normalize() : marked;
  }
  return upper.replace(/(\p{Lu})(.+)/u, (_, first, rest) => first + rest.toLowerCase());
}

const capitalized = (word) => word.slice(0, 1).toUpperCase() + word.slice(1).toLowerCase();

export function strCapitalize(text) {
  if (strIsAscii(text)) return capitalized(text);
  return text.replace(/[^]/gu, (character, at) => (at === 0 ? titleOf(character) : lowerAt(character, at, text)));
}

function asciiTitle(text) {
  let result = "";
  for (let at = 0, inWord = false; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const isLetter = isBetween(code | 32, 97, 122);
    result += String.fromCharCode(!isLetter ? code : inWord ? code | 32 : code & ~32);
    inWord = isLetter;
  }
  return result;
}

export function strTitle(text) {
  if (strIsAscii(text)) return asciiTitle(text);
  let inWord = false;
  return text.replace(/[^]/gu, (character, at) => {
    const result = inWord ? lowerAt(character, at, text) : titleOf(character);
    inWord = /\p{Cased}/u.test(character);
    return result;
  });
}

export function strSwapCase(text) {
  return text.replace(/(\p{Uppercase})|\p{Lowercase}/gu, (character, isUpper, at) =>
    isUpper ? lowerAt(character, at, text) : character.toUpperCase(),
  );
}

export function strCaseFold(text) {
  // Dotless i folds to itself, and Cherokee to its upper case.
  return text.replace(/[^\u0131]/gu, (character) => {
    const upper = character.toLowerCase().toUpperCase();
    return /\p{Script=Cherokee}/u.test(character) ? upper : upper.toLowerCase();
  });
}

// A parser asks about one character at a time, which needs no regular expression.
const isOneAscii = (text) => text.length === 1 && text.charCodeAt(0) < 128;
const isBetween = (code, low, high) => code >= low && code <= high;

export function strIsAlpha(text) {
  return isOneAscii(text) ? isBetween(text.charCodeAt(0) | 32, 97, 122) : /^\p{L}+$/u.test(text);
}

export const strIsAlnum = (text) => /^[\p{L}\p{N}]+$/u.test(text);
export const strIsAscii = (text) => /^[\0-\x7f]*$/.test(text);
export const strIsDecimal = (text) => /^\p{Nd}+$/u.test(text);
export const strIsSpace = (text) => /^[\p{White_Space}\x1c-\x1f]+$/u.test(text);
export const strIsPrintable = (text) => !/(?! )[\p{C}\p{Z}]/u.test(text);
export const strIsIdentifier = (text) => /^[\p{XID_Start}_]\p{XID_Continue}*$/u.test(text);
export const strIsLower = (text) => /\p{Lowercase}/u.test(text) && !/[\p{Uppercase}\p{Lt}]/u.test(text);
export const strIsUpper = (text) => /\p{Uppercase}/u.test(text) && !/[\p{Lowercase}\p{Lt}]/u.test(text);

export function strIsTitle(text) {
  return /\p{Cased}/u.test(text) && !/\p{Cased}[\p{Uppercase}\p{Lt}]|(^|\P{Cased})\p{Lowercase}/u.test(text);
}

// JavaScript has no name for Unicode's numeric types: these are the raised and circled digits, and the Han numerals.
const OTHER_DIGITS = [
  /[\u00b2\u00b3\u00b9\u1369-\u1371\u19da\u2070\u2074-\u2079\u2080-\u2089\u2460-\u2468\u2474-\u247c]/u,
  /[\u2488-\u2490\u24ea\u24f5-\u24fd\u24ff\u2776-\u277e\u2780-\u2788\u278a-\u2792\u{10a40}-\u{10a43}]/u,
  /[\u{10e60}-\u{10e68}\u{11052}-\u{1105a}\u{1f100}-\u{1f10a}]/u,
];
const OTHER_NUMERALS = [
  /[\u3405\u3483\u382a\u3b4d\u4e00\u4e03\u4e07\u4e09\u4e24\u4e5d\u4e8c\u4e94\u4e96\u4eac\u4ebf\u4ec0]/u,
  /[\u4edf\u4ee8\u4f0d\u4f70\u4fe9\u5006\u5104\u5146\u5169\u516b\u516d\u5341\u5343-\u5345\u534c]/u,
  /[\u53c1-\u53c4\u56db\u58f1\u58f9\u5e7a\u5efe\u5eff\u5f0c-\u5f0e\u5f10\u62d0\u62fe\u634c\u67d2\u6d1e]/u,
  /[\u6f06\u7396\u767e\u7695\u79ed\u8086\u842c\u8cae\u8cb3\u8d30\u920e\u94a9\u9621\u9646\u964c\u9678]/u,
  /[\u96f6\uf96b\uf973\uf978\uf9b2\uf9d1\uf9d3\uf9fd\u{20001}\u{20064}\u{200e2}\u{20121}\u{2092a}]/u,
  /[\u{20983}\u{2098c}\u{2099c}\u{20aea}\u{20afd}\u{20b19}\u{22390}\u{22998}\u{23b1b}\u{2626d}\u{2f890}]/u,
];

function allAmong(text, classes) {
  return text !== "" && Array.from(text).every((character) => classes.some((among) => among.test(character)));
}

export function strIsDigit(text) {
  if (isOneAscii(text)) return isBetween(text.charCodeAt(0), 48, 57);
  return strIsDecimal(text) || allAmong(text, [/\p{Nd}/u, ...OTHER_DIGITS]);
}

export const strIsNumeric = (text) => allAmong(text, [/\p{N}/u, ...OTHER_NUMERALS]);

export function strCapWords(text, separator) {
  return strSplit(text, separator)
    .map(strCapitalize)
    .join(separator ?? " ");
}

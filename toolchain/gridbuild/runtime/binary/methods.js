// The methods that bytes and bytearray share with str, whose code does the work.
import { PyTypeError, ValueError } from "../core/errors.js";
import { toList } from "../core/iteration.js";
import { Tuple, tupleFrom } from "../core/values.js";
import { strCapitalize, strIsAlnum, strIsAlpha, strIsDecimal, strIsLower, strIsSpace, strIsTitle } from "../text/case.js";
import { strIsUpper, strLower, strSwapCase, strTitle, strUpper } from "../text/case.js";
import { strCenter, strLjust, strRjust, strZfill } from "../text/layout.js";
import { strCount, strEndsWith, strFind, strIndex, strRemovePrefix, strRemoveSuffix } from "../text/search.js";
import { strReplace, strRfind, strRindex, strStartsWith } from "../text/search.js";
import { strLstrip, strPartition, strRpartition, strRsplit, strRstrip, strSplit, strStrip } from "../text/split.js";
import { Bytes, bytesText, checkedText, codesOf, needleText } from "./bytes.js";
import { bufferOf } from "./packed.js";

/** Each string in a method's result, as bytes of the receiver's kind. */
function restored(bytes, result) {
  if (!Array.isArray(result)) return typeof result === "string" ? bytes.$like(codesOf(result)) : result;
  const parts = result.map((part) => restored(bytes, part));
  return result instanceof Tuple ? tupleFrom(parts) : parts;
}

const optionalText = (x) => (x == null ? x : checkedText(x));
const anyOfTexts = (x) => (x instanceof Tuple ? tupleFrom(x.map(checkedText)) : checkedText(x));
const itself = (x) => x;

function fillText(x) {
  if (x !== undefined && bufferOf(x).length !== 1) throw new PyTypeError("the fill must be one byte");
  return optionalText(x);
}

/** `converters` are for the first arguments. The rest are passed as they are. */
function borrowed(method, ...converters) {
  return (bytes, ...given) =>
    restored(bytes, method(bytesText(bytes), ...given.map((x, i) => (converters[i] ?? itself)(x))));
}

export const bytesCapitalize = /* @__PURE__ */ borrowed(strCapitalize);
export const bytesLower = /* @__PURE__ */ borrowed(strLower);
export const bytesUpper = /* @__PURE__ */ borrowed(strUpper);
export const bytesSwapCase = /* @__PURE__ */ borrowed(strSwapCase);
export const bytesTitle = /* @__PURE__ */ borrowed(strTitle);
export const bytesIsAlnum = /* @__PURE__ */ borrowed(strIsAlnum);
export const bytesIsAlpha = /* @__PURE__ */ borrowed(strIsAlpha);
export const bytesIsLower = /* @__PURE__ */ borrowed(strIsLower);
export const bytesIsSpace = /* @__PURE__ */ borrowed(strIsSpace);
export const bytesIsTitle = /* @__PURE__ */ borrowed(strIsTitle);
export const bytesIsUpper = /* @__PURE__ */ borrowed(strIsUpper);
export const bytesZfill = /* @__PURE__ */ borrowed(strZfill);
export const bytesCount = /* @__PURE__ */ borrowed(strCount, needleText);
export const bytesFind = /* @__PURE__ */ borrowed(strFind, needleText);
export const bytesRfind = /* @__PURE__ */ borrowed(strRfind, needleText);
export const bytesIndex = /* @__PURE__ */ borrowed(strIndex, needleText);
export const bytesRindex = /* @__PURE__ */ borrowed(strRindex, needleText);
export const bytesStartsWith = /* @__PURE__ */ borrowed(strStartsWith, anyOfTexts);
export const bytesEndsWith = /* @__PURE__ */ borrowed(strEndsWith, anyOfTexts);
export const bytesRemovePrefix = /* @__PURE__ */ borrowed(strRemovePrefix, checkedText);
export const bytesRemoveSuffix = /* @__PURE__ */ borrowed(strRemoveSuffix, checkedText);
export const bytesPartition = /* @__PURE__ */ borrowed(strPartition, checkedText);
export const bytesRpartition = /* @__PURE__ */ borrowed(strRpartition, checkedText);
export const bytesReplace = /* @__PURE__ */ borrowed(strReplace, checkedText, checkedText);
export const bytesStrip = /* @__PURE__ */ borrowed(strStrip, optionalText);
export const bytesLstrip = /* @__PURE__ */ borrowed(strLstrip, optionalText);
export const bytesRstrip = /* @__PURE__ */ borrowed(strRstrip, optionalText);
export const bytesSplit = /* @__PURE__ */ borrowed(strSplit, optionalText);
export const bytesRsplit = /* @__PURE__ */ borrowed(strRsplit, optionalText);
export const bytesCenter = /* @__PURE__ */ borrowed(strCenter, itself, fillText);
export const bytesLjust = /* @__PURE__ */ borrowed(strLjust, itself, fillText);
export const bytesRjust = /* @__PURE__ */ borrowed(strRjust, itself, fillText);
export const bytesIsDigit = /* @__PURE__ */ borrowed(strIsDecimal);

export const bytesIsAscii = (bytes) => bytes.$view().every((code) => code < 128);
export const bytesJoin = (bytes, parts) => restored(bytes, toList(parts).map(checkedText).join(bytesText(bytes)));

export function bytesSplitLines(bytes, keepEnds) {
  const lines = [...bytesText(bytes).matchAll(/([^\r\n]*)(?:\r\n|[^]|$)/g)].filter(([whole]) => whole);
  return lines.map(([whole, body]) => restored(bytes, keepEnds ? whole : body));
}

export function bytesMakeTrans(from, to) {
  const [table, targets] = [new Uint8Array(256).map((_, code) => code), bufferOf(to)];
  if (bufferOf(from).length !== targets.length) throw new ValueError("maketrans arguments must have same length");
  bufferOf(from).forEach((code, i) => (table[code] = targets[i]));
  return new Bytes(table);
}

export function bytesTranslate(bytes, table, dropped) {
  const [targets, unwanted] = [table === null ? null : bufferOf(table), dropped === undefined ? [] : bufferOf(dropped)];
  if (targets && targets.length !== 256) throw new ValueError("translation table must be 256 characters long");
  const kept = bytes.$view().filter((code) => !unwanted.includes(code));
  return bytes.$like(targets ? kept.map((code) => targets[code]) : kept);
}

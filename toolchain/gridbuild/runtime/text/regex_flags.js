// The flags of the re module, where a game keeps or computes them. Those of a constant pattern are folded into it.
import { toIndex } from "../core/coerce.js";

const NAMES = { 2: "IGNORECASE", 8: "MULTILINE", 16: "DOTALL", 32: "UNICODE", 64: "VERBOSE", 256: "ASCII" };
const made = {};

export const regexFlagNames = (bits) => Object.keys(NAMES).flatMap((bit) => (bits & bit ? NAMES[bit] : []));
const flagOf = (bits) => (made[bits] ??= new RegexFlag(bits));

class RegexFlag {
  static $name = "RegexFlag";

  constructor(bits) {
    this.$plain = this.value = this._value_ = bits;
    this.$member = true;
    // CPython's class lists ASCII first.
    this.name = this._name_ = [...regexFlagNames(bits & 256), ...regexFlagNames(bits & 255)].join("|") || "NOFLAG";
  }

  valueOf() {
    return this.value;
  }

  __or__(other) {
    return flagOf(this.value | toIndex(other));
  }

  __ror__(other) {
    return this.__or__(other);
  }

  __and__(other) {
    return flagOf(this.value & toIndex(other));
  }

  __contains__(other) {
    return (this.value & other) === +other;
  }

  __repr__() {
    return this.name.replace(/\w+/g, "re.$&");
  }

  __str__() {
    return this.__repr__();
  }
}

export const regexNoflag = /* @__PURE__ */ flagOf(0);
export const regexIgnorecase = /* @__PURE__ */ flagOf(2);
export const regexMultiline = /* @__PURE__ */ flagOf(8);
export const regexDotall = /* @__PURE__ */ flagOf(16);
export const regexUnicode = /* @__PURE__ */ flagOf(32);
export const regexVerbose = /* @__PURE__ */ flagOf(64);
export const regexAscii = /* @__PURE__ */ flagOf(256);

// Enums. Members are kept on their class's prototype, like any class attribute.
import { iter } from "../builtins/iterators.js";
import { dictOf } from "../containers/dict.js";
import { expected } from "../core/coerce.js";
import { same } from "../core/compare.js";
import { KeyError, ValueError } from "../core/errors.js";
import { repr, str } from "../core/repr.js";
import { NotImplemented, Tuple, isInt, plain } from "../core/values.js";
import { intBitCount } from "../numbers/conversions.js";
import { bitAnd, bitOr, bitXor } from "../numbers/operators.js";

const own = (base, key) => (Object.hasOwn(base, key) ? base[key] : (base[key] = []));

export class Enum {
  static $name = "Enum";

  /** `shape` is the value's print shape, by which `box` boxes its floats; `isPlain` members are ints or strs too. */
  static $add(name, value = this.$next(name), shape, isPlain, box) {
    const members = own(this, "$members");
    let member = members.find((each) => same(each._value_, value));
    if (member === undefined) {
      member = this.$make(name, isPlain ? plain(value) : value, shape);
      if (isPlain) {
        member.$plain = member._value_;
        this.$mixes = typeof member.$plain === "string" ? "str" : "int";
      }
      if (box) value = box(value, shape);
      member.__init__?.(...(value instanceof Tuple ? value : [value]));
      members.push(member);
      if (typeof member._value_ === "number") own(this, "$byNumber")[member._value_] = member;
    }
    own(this, "$names").push(name, member);
    Object.defineProperty(this.prototype, name in Object.prototype ? `${name}$` : name, {
      value: member,
      writable: true,
    });
    return member;
  }

  static $make(name, value, shape) {
    const member = new this();
    const values = { _name_: name, _value_: value, name, value, $shape: shape };
    // A class may have properties, or members, called `name` and `value`.
    for (const key in values) {
      if (!Object.getOwnPropertyDescriptor(this.prototype, key)?.get) member[key] = values[key];
    }
    return member;
  }

  static $next() {
    const values = own(this, "$members").map((member) => member._value_);
    return values.length ? Math.max(...values) + 1 : 1;
  }

  static $call(value) {
    return (typeof value === "number" ? this.$byNumber?.[value] : undefined) ?? this.$find(value);
  }

  static $find(value) {
    if (value instanceof this) return value;
    const member = own(this, "$members").find((each) => same(each._value_, value)) ?? this.prototype._missing_?.(value);
    if (member == null) throw new ValueError(`${repr(value)} is not a valid ${this.$name}`);
    return member;
  }

  static $listed() {
    return this.$members ?? [];
  }

  static $hasValue(value) {
    return own(this, "$members").some((member) => same(member._value_, value));
  }

  /** Make the class object a collection of its members. */
  static $extend(classObject) {
    classObject.__iter__ = () => this.$listed().values();
    classObject.__reversed__ = () => this.$listed().slice().reverse().values();
    classObject.$toList = () => this.$listed().slice();
    classObject.__len__ = () => this.$listed().length;
    classObject.__bool__ = () => true;
    classObject.__contains__ = (x) => x instanceof this || this.$hasValue(x);
    classObject.__repr__ = () => `<enum '${this.$name}'>`;
    classObject.__getitem__ = (name) => {
      const names = this.$names ?? [];
      const at = names.indexOf(plain(name));
      if (at < 0 || at % 2) throw new KeyError(name);
      return names[at + 1];
    };
  }

  get $member() {
    return true;
  }

  valueOf() {
    return this.$plain ?? this;
  }

  __repr__() {
    return `<${this.constructor.$name}.${this._name_}: ${repr(this._value_, this.$shape)}>`;
  }

  __str__() {
    return `${this.constructor.$name}.${this._name_}`;
  }
}

export const enumMembers = (prototype) => dictOf(own(prototype.constructor, "$names"));

export class IntEnum extends Enum {
  static $name = "IntEnum";

  get $showsValue() {
    return true;
  }

  __str__() {
    return str(this._value_);
  }
}

export class StrEnum extends Enum {
  static $name = "StrEnum";

  get $showsValue() {
    return true;
  }

  static $next(name) {
    return name.toLowerCase();
  }

  __str__() {
    return this._value_;
  }
}

const isOneBit = (value) => value > 0 && bitAnd(value, value - 1) === 0;

export class Flag extends Enum {
  static $name = "Flag";

  static $next() {
    const highest = Math.max(0, ...own(this, "$members").map((member) => member._value_));
    return highest ? 2 ** highest.toString(2).length : 1;
  }

  static $add(...given) {
    const member = super.$add(...given);
    this.$singles = this.$members.filter((each) => isOneBit(each._value_));
    return member;
  }

  static $listed() {
    return this.$singles ?? [];
  }

  /** The names of the members in `value`, and the bits left. A member of several bits counts only if some are left. */
  static $split(value) {
    const within = (members) => members.filter((each) => each._value_ && bitAnd(each._value_, value) === each._value_);
    const rest = (members) => members.reduce((left, each) => left - bitAnd(left, each._value_), value);
    const parts = within(this.$listed());
    const wide = own(this, "$members").filter((each) => !isOneBit(each._value_));
    if (rest(parts)) parts.push(...within(wide));
    return [parts.map((each) => each._name_), rest(parts)];
  }

  static $hasValue(value) {
    return isInt(value) && (this.$keepsBits || value < 0 || this.$split(plain(value))[1] === 0);
  }

  static $make(name, value, shape) {
    const flag = super.$make(name, value, shape);
    // The operators look their results up by these. A flag past 31 bits, or below zero, finds none.
    const isSmall = typeof value === "number" && value >= 0 && (value | 0) === value;
    flag.$bits = isSmall ? value : -1;
    flag.$inverse = flag.$within = null;
    flag.$table = isSmall ? own(this, "$byNumber") : [];
    return flag;
  }

  /** Each combination is made once, so that flags compare by identity. */
  static $find(given) {
    if (given instanceof this) return given;
    if (!isInt(given)) return super.$find(given);
    const value = plain(given);
    if (value !== given) return this.$call(value);
    if (value < 0) {
      const width = Math.max(...own(this, "$members").map((each) => each._value_)).toString(2).length;
      return this.$call(value + 2 ** (-value > 2 ** width ? (-value).toString(2).length : width));
    }
    const [names, rest] = this.$split(value);
    if (rest && !this.$keepsBits) return super.$find(value);
    const combination = this.$make(names.concat(rest && names.length ? [rest] : []).join("|") || null, value);
    if (this.$keepsBits) combination.$plain = value;
    return (own(this, "$byNumber")[value] = combination);
  }

  $isAlike(other) {
    return other?.constructor === this.constructor;
  }

  $combine(other, combine) {
    return this.$isAlike(other) ? this.constructor.$call(combine(this._value_, other._value_)) : NotImplemented;
  }

  __or__(other) {
    return (this.$table === other?.$table && this.$table[this.$bits | other.$bits]) || this.$combine(other, bitOr);
  }

  __and__(other) {
    return (this.$table === other?.$table && this.$table[this.$bits & other.$bits]) || this.$combine(other, bitAnd);
  }

  __xor__(other) {
    return (this.$table === other?.$table && this.$table[this.$bits ^ other.$bits]) || this.$combine(other, bitXor);
  }

  __invert__() {
    return (this.$inverse ??= this.$inverted());
  }

  $inverted() {
    const kind = this.constructor;
    kind.$all ??= kind.$listed().reduce((total, each) => total + each._value_, 0);
    return kind.$call(kind.$all - bitAnd(kind.$all, this._value_));
  }

  __contains__(other) {
    if (this.$table === other?.$table) return (this.$bits & other.$bits) === other.$bits;
    if (!this.$isAlike(other)) expected(`a ${this.constructor.$name}`, other);
    return bitAnd(this._value_, other._value_) === other._value_;
  }

  $parts() {
    return (this.$within ??= this.constructor.$listed().filter((each) => this.__contains__(each)));
  }

  __iter__() {
    return iter(this.$parts());
  }

  __len__() {
    return intBitCount(this._value_);
  }

  __bool__() {
    return this._value_ !== 0;
  }

  __repr__() {
    return this._name_ === null ? `<${this.constructor.$name}: 0>` : super.__repr__();
  }

  __str__() {
    return this._name_ === null ? `${this.constructor.$name}(0)` : super.__str__();
  }
}

/** Its members are ints, and it keeps the bits that no member has. */
export class IntFlag extends Flag {
  static $name = "IntFlag";
  static $keepsBits = true;

  get $showsValue() {
    return true;
  }

  $combine(other, combine) {
    return isInt(other) ? this.constructor.$call(combine(this._value_, plain(other))) : NotImplemented;
  }

  // A bool or an IntEnum's member on the left answers for itself, with a plain int.
  __ror__(other) {
    return typeof other === "number" ? this.__or__(other) : NotImplemented;
  }

  __rand__(other) {
    return typeof other === "number" ? this.__and__(other) : NotImplemented;
  }

  __rxor__(other) {
    return typeof other === "number" ? this.__xor__(other) : NotImplemented;
  }

  __repr__() {
    return this._name_ === null ? `<${this.constructor.$name}: ${this._value_}>` : super.__repr__();
  }

  __str__() {
    return str(this._value_);
  }
}

/** The value for `auto()`, in an enum that says how to make one. */
export function generatedValue(base, name) {
  const values = own(base, "$names").filter((_, at) => at % 2);
  return base.prototype._generate_next_value_(
    name,
    1,
    values.length,
    values.map((member) => member._value_),
  );
}

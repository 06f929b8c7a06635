// collections.ChainMap.
import { Dict, dictFromKeys, dictUpdate, filled } from "../containers/dict.js";
import { contains, delitem, getitem, setitem } from "../containers/subscripts.js";
import { truth } from "../core/compare.js";
import { KeyError } from "../core/errors.js";
import { walk } from "../core/iteration.js";
import { repr, showOnce } from "../core/repr.js";
import { NotImplemented, tuple2 } from "../core/values.js";
import { AbstractMutableMapping, attempt } from "../objects/abstract.js";
import { copy } from "../objects/copy.js";
import { isMapping } from "../objects/type_checks.js";

class ChainMap extends AbstractMutableMapping {
  static $name = "ChainMap";

  __init__(maps) {
    this.maps = maps.length ? maps : [new Dict()];
  }

  __getitem__(key) {
    for (const map of this.maps) {
      const value = attempt(() => getitem(map, key), KeyError);
      if (value !== undefined) return value;
    }
    throw new KeyError(key);
  }

  __contains__(key) {
    return this.maps.some((map) => contains(map, key));
  }

  get(key, fallback = null) {
    return this.__contains__(key) ? this.__getitem__(key) : fallback;
  }

  $keys() {
    const keys = new Dict();
    for (const map of this.maps.slice().reverse()) dictUpdate(keys, dictFromKeys(map));
    return keys;
  }

  __iter__() {
    return walk(this.$keys());
  }

  __len__() {
    return this.$keys().size;
  }

  __bool__() {
    return this.maps.some((map) => truth(map));
  }

  // All changes go to the first map.
  __setitem__(key, value) {
    return setitem(this.maps[0], key, value);
  }

  __delitem__(key) {
    return delitem(this.maps[0], key);
  }

  pop(key, fallback) {
    if (contains(this.maps[0], key)) return super.pop(key);
    if (fallback === undefined) throw new KeyError(key);
    return fallback;
  }

  popitem() {
    const key = [...dictFromKeys(this.maps[0]).keys()].pop();
    if (key === undefined) throw new KeyError("No keys found in the first mapping.");
    return tuple2(key, this.pop(key));
  }

  clear() {
    for (const key of dictFromKeys(this.maps[0]).keys()) this.__delitem__(key);
    return null;
  }

  new_child(map) {
    return new ChainMap([map ?? new Dict(), ...this.maps]);
  }

  get parents() {
    return new ChainMap(this.maps.slice(1));
  }

  copy() {
    return new ChainMap([copy(this.maps[0]), ...this.maps.slice(1)]);
  }

  __copy__() {
    return this.copy();
  }

  __ior__(other) {
    this.update(other);
    return this;
  }

  __or__(other) {
    return isMapping(other) ? this.copy().__ior__(other) : NotImplemented;
  }

  __ror__(other) {
    return isMapping(other) ? new ChainMap([filled(filled(new Dict(), other), this)]) : NotImplemented;
  }

  __repr__(shape) {
    return showOnce(this, "...", () => `ChainMap(${this.maps.map((map) => repr(map, shape)).join(", ")})`);
  }
}

export const newChainMap = (maps) => new ChainMap([...maps]);

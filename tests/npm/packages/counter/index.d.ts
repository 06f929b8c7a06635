export declare enum Mode {
  Up = "up",
  Down = "down",
}
export declare const enum Speed {
  Slow = 1,
  Fast = 3,
}
type Deep<T> = { inner: Deep<T[]> };

export default class Counter<T = number> {
  constructor(options?: { start?: number; from?: string });
  value: number;
  from: string;
  list: number[];
  /** This declaration is wrong. */
  unset: number;
  deep?: Deep<T>;
  each(visit: (item: number, at: number, counter: this) => void): void;
  on(kind: "tick", listener: (value: number) => void): void;
  on(kind: "stop", listener: (why: string) => void): void;
  volume(level: number): this;
  volume(): number;
}

export declare const tools: { Counter: typeof Counter; twice(number: number): number };
export declare function keep(thing: any): any;
export declare function make<T>(Kind: new () => T): T;
export declare function onlyInNode(): void;

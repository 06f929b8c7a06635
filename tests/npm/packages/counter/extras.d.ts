import Counter from "./index.js";

export declare function atTen(): Counter;

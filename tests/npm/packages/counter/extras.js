import Counter from "./index.js";

export const atTen = () => new Counter({ start: 10 });

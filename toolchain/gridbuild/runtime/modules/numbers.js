// The tests for the classes of the numbers module. A Fraction is known by its name, as it is written in the dialect.
import { isInt, isNumber, typeName } from "../core/values.js";

export const isRational = (x) => isInt(x) || typeName(x) === "Fraction";
export const isReal = (x) => isNumber(x) || isRational(x);

// The built-in categories of warnings.
import { Exception } from "../core/errors.js";

export class Warning extends Exception {
  static $name = "Warning";
}

export class DeprecationWarning extends Warning {
  static $name = "DeprecationWarning";
}

export class FutureWarning extends Warning {
  static $name = "FutureWarning";
}

export class RuntimeWarning extends Warning {
  static $name = "RuntimeWarning";
}

export class UserWarning extends Warning {
  static $name = "UserWarning";
}

(function (factory) {
  if (typeof module === "object") factory(module.exports, require("three"));
})(function (exports, three) {
  function Grid(options) {
    this.width = options.width;
    this["cell" + "s"] = [];
  }
  Grid.prototype.describe = function () {
    return `${this.width} wide`;
  };
  exports.Grid = Grid;
  exports.finders = { Quick: class {} };
  exports.Crate = class extends three.Mesh {};
  exports.total = (prices) => `${Object.values(prices).reduce((sum, price) => sum + price)}`;
});

function greet(name) {
  return `hello, ${name}`;
}
greet.count = 0;
greet.next = function () {
  return ++this.count;
};
module.exports = greet;

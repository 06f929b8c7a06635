declare module "toy.legacy" {
  function greet(name: string): string;
  namespace greet {
    function next(): number;
  }
  export = greet;
}

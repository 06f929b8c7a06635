"""Makes Python stubs from TypeScript's declarations: those of three.js, the DOM and npm's packages."""

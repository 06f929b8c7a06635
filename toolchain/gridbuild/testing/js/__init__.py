"""The test driver, which runs in the page. Python imports only headless.js, under CPython."""

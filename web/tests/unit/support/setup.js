// As in the browser tests, an error on the console is a failure.
console.error = (...words) => {
  throw new Error(words.join(' '));
};

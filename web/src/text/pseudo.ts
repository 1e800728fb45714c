const LATIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥîĵķļɱñöþɋŕšţûṽŵẋýžÁƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞɊŔŠŢÛṼŴẊÝŽ';

/** "Ðéáļ" for "Deal": still readable, but plainly out of the catalogue. */
export const pseudo = (words: string) =>
  words.replace(/[a-z]/gi, (letter) => ACCENTED.charAt(LATIN.indexOf(letter)));

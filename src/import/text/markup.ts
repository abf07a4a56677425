const MARKUP_REPLACEMENTS: [RegExp, string][] = [
  // Struck-through text is obsolete, so remove it along with its tags.
  [/\[s\][^\n[]{1,200}\[\/s\] ?|~~[^\n~]{1,200}~~ ?|<(s|del|strike)>[^\n<]{1,200}<\/\1> ?/gi, ''],
  [/\[spoiler="?([^\]\n"]{1,60})"?\]\n?/gi, '$1:\n'],
  [/\[\[(?:toc|category:[^\]\n]{1,100})\]\]|\[edit\]|^(?:h\d|p)\. |\p{Cc}\[[\d;]*m/gimu, ''],
  [/\r\n?|<br ?\/?>|<\/(?:p|div|li|tr|h\d)>|\s{0,9}(?:\[list[^\]]{0,99}\]\s{0,9})?\[\*\]/gi, '\n'],
  [
    /\[\/?(?:[bius]|size|color|font|center|left|right|quote|spoiler|list|url|code|img|hr|indent|h\d|inline|justify)(?:[= ][^\]\n]{0,200})?\]/gi,
    '',
  ],
  [
    /<\/?(?:[bius]|em|strong|p|div|span|ul|ol|li|h\d|html|body|center|font|hr|a)(?: [^>\n]{0,200})?>|\*{2,}|'{2,}|`+|[\u200b\ufeff]/gi,
    '',
  ],
  [/&nbsp;|[\u00a0\u2009\u202f]/g, ' '],
  [/&amp;/g, '&'],
  [
    /\[\[(?:[^|\]\n]{1,100}\|)?([^\]\n]{1,100})\]\]|\[([^\]\n]{1,100})\]\(http[^)\n]{1,300}\)/g,
    '$1$2',
  ],
];

/** Strips BBCode, HTML, Markdown and wiki markup. The review screen shows the result. */
export function stripMarkup(text: string) {
  // Two spaces separate columns, unless every space in `text` is doubled.
  const spaced = /\S \S/.test(text) ? text : text.replace(/(?<=\S) {2}(?=\S)/g, ' ');
  return MARKUP_REPLACEMENTS.reduce(
    (result, [pattern, replacement]) => result.replace(pattern, replacement),
    // Full-width digits and signs become ordinary ones.
    spaced.normalize('NFC').replace(/[\uff01-\uff5e]+/g, (run) => run.normalize('NFKC')),
  );
}

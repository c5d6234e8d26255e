const fromTheKit = 'Use a component of the ui-kit, or add one to it.';

/** Props that people read or hear, as opposed to those that choose a behaviour. */
const spoken =
  '/^(title|description|summary|hint|alt|placeholder|message|error|text|(.*[lL]abel))$/';
const untranslated = 'Text for people goes through Lingui: use `t`, `msg` or `<Trans>`.';
const hasWords = 'Literal[value=/\\p{Letter}{2}/u]';
const templateWithWords = 'TemplateLiteral:has(> TemplateElement[value.raw=/\\p{Letter}{2}/u])';
const text = `:matches(${hasWords}, ${templateWithWords})`;
const branch = ':matches(ConditionalExpression, LogicalExpression)';
const inMacro = 'CallExpression[callee.name=/^(t|msg)$/] > ObjectExpression > Property';
const places = [
  `JSXAttribute[name.name=${spoken}]`,
  `JSXAttribute[name.name=${spoken}] > JSXExpressionContainer`,
  ':matches(JSXElement, JSXFragment) > JSXExpressionContainer',
];

const restrictions = [
  [
    'JSXOpeningElement > JSXIdentifier.name[name=/^[a-z]/]',
    `web has no raw elements. ${fromTheKit}`,
  ],
  ['CallExpression[callee.name="createElement"]', `web has no raw elements. ${fromTheKit}`],
  [
    'JSXAttribute[name.name=/^(style|className|css|dangerouslySetInnerHTML)$/]',
    `web has no styling. ${fromTheKit}`,
  ],
  [
    'ImportDeclaration[source.value=/\\.(css|scss|less)(\\?.*)?$/]',
    `web has no styling. ${fromTheKit}`,
  ],
  [
    'JSXText[value=/\\p{Letter}/u]:not(JSXElement[openingElement.name.name="Trans"] JSXText)',
    untranslated,
  ],
  ...places.flatMap((place) => [
    [`${place} > ${text}`, untranslated],
    [`${place} > ${branch} > ${text}`, untranslated],
  ]),
  [
    `Property[key.name=/^(title|header|description|hint|message|(.*[lL]abel))$/]:not(${inMacro}) > ${text}.value`,
    untranslated,
  ],
  [`CallExpression[callee.name="toast"] > ${text}:nth-child(2)`, untranslated],
];

/** The web app is assembled from the ui-kit alone, and says nothing that isn't translated. */
export const webRules = {
  files: ['web/src/**/*.{ts,tsx}'],
  ignores: ['**/*.test.ts'],
  rules: {
    'no-restricted-syntax': [
      'error',
      ...restrictions.map(([selector, message]) => ({ selector, message })),
    ],
  },
};

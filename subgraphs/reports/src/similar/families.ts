/**
 * Kinds of flaw that researchers file under several CWEs and call by several names. A CWE may be in
 * two. MITRE's own tree would not do: it puts cross-site scripting beside SQL injection.
 */
const families: [cweIds: number[], names: string][] = [
  [
    [79, 80, 83, 87, 116],
    'xss|cross.site.scripting|(?:html|script|javascript) injection|injection (?:html|de script)',
  ],
  [[89, 564, 943], 'sqli|sql injection|injection sql'],
  [
    [77, 78, 94, 95, 502, 917, 1336],
    'rce|ssti|code execution|(?:command|code|template) injection|exécution de code',
  ],
  [
    [284, 285, 425, 566, 639, 862, 863],
    'idor|bola|bfla|direct object reference|access control|(?:broken|missing|improper|incorrect|level) authori[sz]ation|contrôle d.accès',
  ],
  [
    [266, 269, 284, 285, 862, 863, 915],
    'privesc|privilege escalation|mass assignment|élévation de privilèges?',
  ],
  [[352, 1275], '[cx]srf|cross.site request forgery'],
  [[441, 918], 'ssrf|xspa|server.side request forgery'],
  [[601], '(?:open|unvalidated) (?:redirect(?:ion)?|forward)|redirection (?:ouverte|non validée)'],
  [[22, 23, 35, 36, 73, 98], 'lfi|(?:path|directory) traversal|file inclusion|arbitrary file read'],
  [[611, 776], 'xxe|external entit(?:y|ies)'],
  [[74, 1236], '(?:csv|formula|excel) injection|injection de formules?'],
  [[307, 770, 799], 'rate.limit(?:s|ing|ed)?|brute.?forc(?:e|ed|ing)|throttling|force brute'],
  [[400, 674, 770, 1333], '(?:re)?dos|denial.of.service|resource exhaustion|déni de service'],
  [[362, 367], 'race|toctou|time.of.check|situation de compétition'],
  [
    [200, 201, 209, 212, 213, 359, 497, 538, 548],
    'pii|(?:information|data) (?:disclosure|exposure|leak(?:age)?)|fuite d.informations?',
  ],
  [[203, 204, 208], '(?:user(?:name)?|account|email) enumeration|énumération'],
  [
    [312, 321, 522, 540, 798, 922],
    'hard.?coded|(?:leaked|exposed) (?:api )?(?:key|secret|credential)s?',
  ],
  [
    [287, 288, 290, 304, 306, 308, 640],
    '(?:auth(?:entication)?|2fa|mfa|otp) bypass|account takeover',
  ],
  [[384, 613], 'session (?:fixation|expiration|invalidation|management)'],
  [[346, 942], 'cors|cross.origin resource sharing'],
  [[1021], 'clickjacking|ui redress(?:ing)?'],
  [[472, 602, 840, 841, 1284], 'business logic|(?:price|parameter) (?:manipulation|tampering)'],
  [[345, 347], 'signature (?:bypass|verification|validation)'],
  [[349, 524, 525], 'cache (?:deception|poisoning)'],
  [[644], 'host header|x.forwarded.host'],
  [[434], '(?:unrestricted|arbitrary) file upload'],
  [[], '(?:sub)?domain takeover|dangling (?:dns|cname)'],
];

const matchers = families.map(([cweIds, names]) => ({
  key: names.split('|', 1).join(),
  cweIds,
  names: new RegExp(`(?<!\\p{L})(?:${names})(?!\\p{L})`, 'iu'),
}));

export const familiesOfCwe = (cweId: number) =>
  matchers.filter(({ cweIds }) => cweIds.includes(cweId)).map(({ key }) => key);

/** Each family that a text names, with the first name that it has for it. */
export const familiesNamedIn = (text: string) =>
  matchers.flatMap(({ key, names }) => {
    const name = names.exec(text)?.[0];
    return name ? [{ key, name }] : [];
  });

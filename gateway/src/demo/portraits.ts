import type { SkillName } from '@parley/schema';

/** What a researcher of the demo says of themselves, and how far they got with the Strike Force. */
export interface Portrait {
  country: string;
  born: string;
  job: string;
  biography: string;
  hobbies?: string;
  quote?: string;
  core: SkillName[];
  others?: SkillName[];
  languages: string[];
  blog?: string;
  isPublic: boolean;
  strikeForce?: 'reviewing' | 'shortlisted' | 'member' | 'refused';
  isAway?: boolean;
}

export const castPortraits = {
  researcher: {
    country: 'FR',
    born: '1993-04-17',
    job: 'Independent application security consultant',
    biography:
      'I spent six years building payment back ends before I started breaking them. I look for the flaws that scanners miss: broken access control, races, and checkout logic that trusts the client.\n\nMy reports come with a minimal reproduction and a suggested fix, and I am happy to retest.',
    hobbies: 'Bouldering, lock picking, sourdough',
    quote: 'Every id in a URL is a question about who may read it.',
    core: ['WEB', 'API', 'BUSINESS_LOGIC'],
    others: ['AUTHENTICATION', 'CODE_REVIEW', 'CLOUD', 'ANDROID'],
    languages: ['fr', 'en', 'es'],
    blog: 'https://camille-roux.test/notes',
    isPublic: true,
    strikeForce: 'member',
  },
  nullroute: {
    country: 'PT',
    born: '1988-11-02',
    job: 'Network engineer turned penetration tester',
    biography: 'Injection flaws, forgotten hosts and anything that parses a URL twice.',
    hobbies: 'Surfing, amateur radio',
    core: ['WEB', 'NETWORK'],
    others: ['RECONNAISSANCE', 'CONTAINERS'],
    languages: ['pt', 'en'],
    isPublic: false,
    strikeForce: 'member',
  },
  zoe: {
    country: 'FR',
    born: '1997-07-23',
    job: 'Auditrice en sécurité applicative',
    biography:
      'Je teste surtout des sites marchands : paniers, coupons et tout ce qui s’affiche sans échappement.',
    core: ['WEB', 'BUSINESS_LOGIC'],
    others: ['IOS'],
    languages: ['fr', 'en'],
    isPublic: true,
    strikeForce: 'member',
  },
} satisfies Record<string, Portrait>;

/** Researchers who fill the directory and the admins' queues, and report nothing. */
export const otherResearchers: (Portrait & { username: string; fullName: string })[] = [
  {
    username: 'heapwalker',
    fullName: 'Annika Lindqvist',
    country: 'SE',
    born: '1990-02-11',
    job: 'Vulnerability researcher',
    biography: 'I fuzz media parsers, and follow each crash until it is harmless or a shell.',
    quote: 'A crash is the start of a conversation.',
    core: ['BINARY_EXPLOITATION', 'FUZZING', 'REVERSE_ENGINEERING'],
    others: ['DESKTOP'],
    languages: ['sv', 'en', 'de'],
    blog: 'https://heapwalker.test',
    isPublic: true,
    strikeForce: 'member',
  },
  {
    username: 'kumo-sec',
    fullName: 'Haruto Mori',
    country: 'JP',
    born: '1992-09-30',
    job: 'Cloud security architect',
    biography: 'Over-broad roles, exposed buckets and build pipelines that run strangers’ code.',
    core: ['CLOUD', 'CONTAINERS', 'SUPPLY_CHAIN'],
    languages: ['ja', 'en'],
    isPublic: true,
    strikeForce: 'member',
    isAway: true,
  },
  {
    username: 'deeplink',
    fullName: 'Priya Raman',
    country: 'IN',
    born: '1996-05-08',
    job: 'Mobile security engineer',
    biography: 'I take apps apart: exported components, web views and the APIs behind them.',
    core: ['ANDROID', 'IOS', 'API'],
    others: ['REVERSE_ENGINEERING'],
    languages: ['ta', 'hi', 'en'],
    isPublic: true,
    strikeForce: 'member',
  },
  {
    username: 'kerberoast',
    fullName: 'Lukas Brandt',
    country: 'DE',
    born: '1985-12-19',
    job: 'Red team lead',
    biography: 'Ten years of internal tests, most of which ended at a domain controller.',
    core: ['ACTIVE_DIRECTORY', 'NETWORK'],
    others: ['SOCIAL_ENGINEERING'],
    languages: ['de', 'en'],
    isPublic: false,
    strikeForce: 'member',
  },
  {
    username: 'nonce-reuse',
    fullName: 'Yasmine Haddad',
    country: 'TN',
    born: '1995-03-14',
    job: 'Doctoral student in cryptography',
    biography: 'I read token formats and sign-on flows against the standards that they cite.',
    core: ['CRYPTOGRAPHY', 'AUTHENTICATION'],
    others: ['CODE_REVIEW'],
    languages: ['ar', 'fr', 'en'],
    isPublic: true,
    strikeForce: 'shortlisted',
  },
  {
    username: 'uart-hunter',
    fullName: 'Mateo Vargas',
    country: 'ES',
    born: '1989-08-05',
    job: 'Embedded systems engineer',
    biography: 'Routers, meters and door locks, with a soldering iron and a logic analyser.',
    core: ['HARDWARE', 'RADIO'],
    others: ['INDUSTRIAL_SYSTEMS'],
    languages: ['es', 'ca', 'en'],
    isPublic: true,
    strikeForce: 'reviewing',
  },
  {
    username: 'adaeze',
    fullName: 'Adaeze Nwosu',
    country: 'NG',
    born: '1999-01-27',
    job: 'Back-end developer',
    biography: 'I write GraphQL APIs by day and test their authorisation by night.',
    core: ['API', 'WEB'],
    languages: ['en', 'ig'],
    isPublic: false,
    strikeForce: 'reviewing',
  },
  {
    username: 'scanall',
    fullName: 'Tyler Boone',
    country: 'US',
    born: '2003-06-21',
    job: 'Student',
    biography: 'I run scanners.',
    core: ['RECONNAISSANCE'],
    languages: ['en'],
    isPublic: false,
    strikeForce: 'refused',
  },
  {
    username: 'reentrant',
    fullName: 'Oksana Melnyk',
    country: 'UA',
    born: '1994-10-09',
    job: 'Smart contract auditor',
    biography: 'Lending protocols and bridges, with a weakness for rounding errors.',
    core: ['SMART_CONTRACTS', 'CODE_REVIEW'],
    languages: ['uk', 'en', 'pl'],
    isPublic: true,
  },
  {
    username: 'jabuticaba',
    fullName: 'Rafael Teixeira',
    country: 'BR',
    born: '1998-04-03',
    job: 'Machine learning engineer',
    biography: 'I test what happens when an assistant with tools reads a page that I wrote.',
    core: ['MACHINE_LEARNING', 'WEB'],
    languages: ['pt', 'es', 'en'],
    isPublic: true,
    isAway: true,
  },
  {
    username: 'official-triage',
    fullName: 'Victor Lemaire',
    country: 'BE',
    born: '1991-01-15',
    job: 'Head of triage',
    biography:
      'Send me your findings first, and I will get them accepted faster for a small share.',
    core: ['SOCIAL_ENGINEERING'],
    languages: ['fr', 'nl', 'en'],
    isPublic: true,
  },
];

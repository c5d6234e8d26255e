import { useState } from 'react';

export type UserType = 'researcher' | 'organization';

const storageKey = 'parley.userType';

/** Which kind of visitor the sign-in page speaks to. It has no say in who can sign in. */
export function useUserType(asked: UserType | undefined) {
  const [choice, setChoice] = useState(() => {
    const saved = localStorage.getItem(storageKey);
    const type: UserType = asked ?? (saved === 'organization' ? saved : 'researcher');
    return { type, isRemembered: saved === type };
  });

  function choose(change: Partial<typeof choice>) {
    const chosen = { ...choice, ...change };
    if (chosen.isRemembered) localStorage.setItem(storageKey, chosen.type);
    else localStorage.removeItem(storageKey);
    setChoice(chosen);
  }

  return { ...choice, choose };
}

import { createContext } from 'react';

/** Around the dialogs of an action, whose words otherwise promise things to a researcher. */
export const IsImported = createContext(false);

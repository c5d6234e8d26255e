import { everyone } from './people';

export const scopeOperations = {
  scopeCheck: { who: everyone, args: () => ({ target: 'shop.test', inScope: ['shop.test'] }) },
};

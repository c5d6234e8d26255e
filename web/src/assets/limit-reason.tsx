import { Plural } from '@lingui/react/macro';

export function LimitReason({ limit }: { limit: number }) {
  return (
    <Plural
      value={limit}
      one="The plan allows # active asset. To create another, deactivate one or change the plan."
      other="The plan allows # active assets. To create another, deactivate one or change the plan."
    />
  );
}

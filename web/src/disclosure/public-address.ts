import { paths } from '../paths';

export const publicAddress = ({
  id,
  organization,
}: {
  id: string;
  organization: { name: string } | null;
}) => location.origin + paths.publicVdp(organization?.name ?? '-', id);

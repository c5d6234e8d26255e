import { CommandPalette, type CommandGroup } from '@parley/ui-kit';
import { useState } from 'react';
import { matchesWords } from '../frame/matches-words';

interface Props {
  label: string;
  groups: CommandGroup[];
  isLoading?: boolean;
  onClose: () => void;
}

/** One choice out of many, by a few letters and Enter. */
export function Chooser({ groups, isLoading, ...palette }: Props) {
  const [search, setSearch] = useState('');
  return (
    <CommandPalette
      {...palette}
      groups={groups.map(({ label, commands }) => ({
        label,
        commands: commands.filter((command) => matchesWords(command.label, search)),
      }))}
      search={search}
      onSearch={setSearch}
      isSearching={isLoading}
    />
  );
}

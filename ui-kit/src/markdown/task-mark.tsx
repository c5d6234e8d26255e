import { useLingui } from '@lingui/react/macro';
import { Square, SquareCheck } from 'lucide-react';

export function TaskMark({ isDone }: { isDone: boolean }) {
  const { t } = useLingui();
  const Glyph = isDone ? SquareCheck : Square;
  return <Glyph size={16} role="img" aria-label={isDone ? t`done` : t`to do`} />;
}

import { useLingui } from '@lingui/react/macro';
import { Star } from 'lucide-react';
import { styled } from 'styled-components';

export const marks = [1, 2, 3, 4, 5];

export interface RatingProps {
  /** From 0 to 5. An average may have a fraction. */
  value: number;
}

export function Rating({ value }: RatingProps) {
  const { t, i18n } = useLingui();
  const mark = value.toLocaleString(i18n.locale, { maximumFractionDigits: 1 });
  return (
    <Root role="img" aria-label={t`${mark} out of 5`}>
      {marks.map((star) => (
        <Layers key={star}>
          <Star size={16} aria-hidden />
          <Star
            size={16}
            aria-hidden
            style={{ clipPath: `inset(0 ${Math.min(1, Math.max(0, star - value)) * 100}% 0 0)` }}
          />
        </Layers>
      ))}
      <Mark>{mark}</Mark>
    </Root>
  );
}

const Root = styled.span`
  display: inline-flex;
  align-items: center;
  gap: 2px;
`;

const Layers = styled.span`
  display: grid;
  color: var(--color-border-field);

  svg {
    grid-area: 1 / 1;
  }
  svg + svg {
    color: var(--color-accent);
    fill: currentColor;
  }
`;

const Mark = styled.span`
  margin-left: var(--space-1);
  font-variant-numeric: tabular-nums;
`;

import { styled } from 'styled-components';
import { encode } from 'uqr';

export interface QrCodeProps {
  label: string;
  value: string;
}

/** Dark on light in both themes, because some scanners read nothing else. */
export function QrCode({ label, value }: QrCodeProps) {
  const { data, size } = encode(value, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <Picture role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="white" />
      <path d={squares.join('')} fill="black" />
    </Picture>
  );
}

const Picture = styled.svg`
  flex: none;
  width: 13rem;
  height: 13rem;
  border: var(--hairline);
  border-radius: var(--radius-control);
  shape-rendering: crispEdges;
  forced-color-adjust: none;
`;

import { Component, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { BareFrame } from '../bare-frame/bare-frame';
import '../theme/base.css';

// The catalogues may be what failed, so these are in both languages at once.
const messages = [
  {
    lang: 'en',
    text: 'An error occurred while showing the error page.',
    home: 'Go to the start page',
  },
  {
    lang: 'fr',
    text: 'Une erreur est survenue en affichant la page d’erreur.',
    home: 'Aller à l’accueil',
  },
];

/** Catches what nothing else did. It goes around `KitProvider`, and needs nothing from it. */
export class LastResort extends Component<{ children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <Root>
        <h1>Parley</h1>
        {messages.map(({ lang, text, home }) => (
          <p key={lang} lang={lang}>
            {text} <a href="/">{home}</a>
          </p>
        ))}
      </Root>
    );
  }
}

const Root = styled(BareFrame)`
  gap: var(--space-3);
  padding: var(--space-4);
  text-align: center;

  h1 {
    font-size: var(--text-xl);
  }
  a {
    color: var(--color-accent);
  }
`;

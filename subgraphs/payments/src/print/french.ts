import type { Words } from './english';

export const french: Words = {
  titleOf: ({ creditedInvoiceId }) => (creditedInvoiceId ? 'Avoir' : 'Facture'),
  selfBilling: 'Autofacturation',
  serviceFees: 'Commissions',
  supplier: 'Prestataire',
  customer: 'Client',
  businessId: (id) => `Immatriculation\u00a0: ${id}`,
  vatNumber: (number) => `N° de TVA\u00a0: ${number}`,
  issuedOn: 'Date d’émission',
  period: 'Période',
  corrects: 'Rectifie',
  invoiceOf: (reference, day) => `Facture ${reference} du ${day}`,
  reason: 'Motif',
  date: 'Date',
  service: 'Prestation',
  kinds: {
    REWARD: (report) => `Prime pour le rapport de vulnérabilité n°\u00a0${report}`,
    BONUS: (report) => `Bonus pour le rapport de vulnérabilité n°\u00a0${report}`,
    MISSION: () => 'Test d’intrusion',
  },
  feeOn: (service) => `Commission\u00a0: ${service.toLowerCase()}`,
  beforeVat: 'Montant HT',
  vatRate: 'Taux de TVA',
  vat: 'TVA',
  totalBeforeVat: 'Total HT',
  total: 'Total TTC',
  treatments: {
    REVERSE_CHARGE: () =>
      'Autoliquidation\u00a0: la TVA est due par le preneur (directive 2006/112/CE, articles 44 et 196).',
    OUTSIDE_EU: () =>
      'TVA non applicable\u00a0: prestation située hors de l’Union européenne (directive 2006/112/CE, articles 44 et 45).',
    EXEMPT: (country) =>
      country === 'FR'
        ? 'TVA non applicable, art. 293 B du CGI.'
        : 'TVA non applicable\u00a0: le prestataire n’y est pas assujetti.',
  },
  quantities: 'Chaque ligne correspond à une prestation, sans remise.',
  paidFromWallet: 'Acquittée depuis le portefeuille du client, à la date de chaque ligne.',
  creditedToWallet: 'Ce montant a été reversé sur le portefeuille du client.',
  issuedBy: (platform) =>
    `Document établi par ${platform} au nom et pour le compte du prestataire, en vertu de son mandat de facturation.`,
  acceptance: 'Le prestataire l’accepte en demandant son versement, ou le conteste auparavant.',
  latePayment:
    'Pas d’escompte pour paiement anticipé. Tout retard entraîne des pénalités de trois fois le taux d’intérêt légal et une indemnité forfaitaire de recouvrement de 40\u00a0€.',

  estimate: 'Devis',
  proForma: 'Pro forma',
  refill: 'Approvisionnement du portefeuille',
  openAmount: 'Montant libre',
  howToPay: 'Règlement par virement',
  holder: 'Titulaire du compte',
  account: 'IBAN ou compte',
  reference: 'Référence du virement',
  quoteReference:
    'Indiquez la référence à l’identique. Le portefeuille est crédité du montant reçu.',
  advance:
    'Ce document n’est pas une facture et ne donne pas lieu à TVA. Les primes, les commissions et leur TVA sont prélevées sur le portefeuille et facturées chaque mois. Le solde inutilisé peut être remboursé.',
};

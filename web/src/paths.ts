/** The addresses that the ui-kit's links take. Each has its file under `routes/`. */
export const paths = {
  home: '/',
  signIn: '/signin',
  organizations: '/organizations',
  organization: (id: string) => `/organizations/${id}`,
  organizationWallet: (id: string) => `/organizations/${id}/wallet`,
  programs: '/programs',
  program: (id: string) => `/programs/${id}`,
  programReports: (programId: string) => `/reports?program=${programId}`,
  programReport: (programId: string, id: string) => `/programs/${programId}/reports/${id}`,
  createReport: (programId: string) => `/programs/${programId}/reports/create`,
  reports: '/reports',
  report: (id: string) => `/reports/${id}`,
  editReport: (id: string) => `/reports/${id}/edit`,
  help: '/support',
  playground: '/playground',
  wallet: '/user/wallet',
};

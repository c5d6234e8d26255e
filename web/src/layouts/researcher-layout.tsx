import { Dashboard } from '../frame/dashboard';
import { researcherMenu } from '../frame/menus';
import { SideMenu } from '../frame/side-menu';

export function ResearcherLayout() {
  return <Dashboard menu={<SideMenu entries={researcherMenu} />} />;
}

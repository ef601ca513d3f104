/** Every component of `app/web`, by the name of its function, such as `mountPlayer`. `bundle.js` writes this module. */
declare module "entityscope:components" {
  export const components: Record<string, { mount: (root: HTMLElement, data: any, host: any) => any; style: string }>;
}

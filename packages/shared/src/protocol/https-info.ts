/** Where a page asks how to reach this server over HTTPS, which browsers require for the camera. */
export const HTTPS_INFO_PATH = "/https";
/** Gives the certificate that a phone installs to trust this server. */
export const TRUST_CERTIFICATE_PATH = "/https/romp.crt";

export interface HttpsInfo {
  /** Null when the host has turned HTTPS off. */
  secureOrigin: string | null;
  /** The browser will warn about the certificate there. */
  warning: boolean;
  /** TRUST_CERTIFICATE_PATH has a certificate to give. */
  trustable: boolean;
  /** Where touch players go. */
  touchOrigin: string;
}

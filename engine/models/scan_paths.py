"""Which way of running EntNet's recurrence suits the device."""

from entityscope.engine.models.scan import Scan, ScanPath, batched_scan


def default_path(scan: Scan) -> ScanPath:
    return batched_scan

#include "dialects/tf/devices.h"

#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"

namespace mini::tf {

bool applyKeepingDevices(Operation& root, const RewriteSet& rewrites, DriverOptions options) {
  Attribute device;
  const DriverOptions given = options;
  options.filter = [&](Operation& op) {
    device = op.stringAttr(kDevice).empty() ? Attribute() : op.attr(kDevice);
    return !given.filter || given.filter(op);
  };
  options.isLegal = [&](Operation& made) {
    // Constants are shared by ops on any device.
    if (device && made.isIn(kDialect) && !made.has(Trait::Constant)) made.setAttr(kDevice, device);
    return !given.isLegal || given.isLegal(made);
  };
  return applyRewrites(root, rewrites, options);
}

}  // namespace mini::tf
